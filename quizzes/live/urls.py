from django.urls import path

from quizzes.live.views import entrance, host, player

app_name = "live"
_ROOM, _HOST = "live/in/<slug:token>/", "live/host/<slug:token>/"
urlpatterns = [
    path(f"{_ROOM}<int:seat>/since/<int:seen>/", player.poll, name="poll"),
    path(f"{_ROOM}removed/", player.poll_while_removed, name="removed-poll"),
    path(f"{_ROOM}answer/", player.answer, name="answer"),
    path(_ROOM, player.play, name="play"),
    path("live/", entrance.index, name="index"),
    path("live/join/", entrance.find, name="find"),
    path("live/host/", entrance.create, name="create"),
    path(_HOST, host.screen, name="host"),
    path(f"{_HOST}poll/", host.poll, name="host-poll"),
    path(f"{_HOST}next/", host.advance, name="advance"),
    path(f"{_HOST}reopen/", host.reopen, name="reopen"),
    path(f"{_HOST}finish/", host.finish, name="finish"),
    path(f"{_HOST}options/", host.configure, name="configure"),
    path(f"{_HOST}results/", host.results, name="results"),
    path(f"{_HOST}results.csv", host.results_csv, name="results-csv"),
    path(f"{_HOST}results.xlsx", host.results_xlsx, name="results-xlsx"),
    path(f"{_HOST}players/", host.roster, name="roster"),
    path(f"{_HOST}players/<int:player>/remove/", host.remove, name="remove"),
]
