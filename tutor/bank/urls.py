from django.urls import path

from tutor.bank.views import sharing, using, writing

app_name = "bank"
_BANK = "teach/problems/"
urlpatterns = [
    path("teach/question/", writing.new, name="new"),
    path(_BANK, using.index, name="index"),
    path(f"{_BANK}<int:problem_id>/", using.problem, name="problem"),
    path(f"{_BANK}<int:problem_id>/edit/", writing.edit, name="edit"),
    path(f"{_BANK}use/", using.use, name="use"),
    path(f"{_BANK}live/", using.play_live, name="play-live"),
    path(f"{_BANK}worksheet/", using.worksheet, name="worksheet"),
    path(f"{_BANK}delete/", using.delete, name="delete"),
    path(f"{_BANK}export/", sharing.export, name="export"),
    path(f"{_BANK}import/", sharing.take_in, name="import"),
]
