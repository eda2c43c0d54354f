from django.urls import path

from tutor.home import goals, offline, placement, progress, today, views

app_name = "home"
urlpatterns = [
    path("", views.index, name="index"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("tiles/", views.tile_guide, name="tiles"),
    path("today/", today.today, name="today"),
    path("progress/", progress.progress, name="progress"),
    path("progress/answers/<int:pk>/", progress.past_answer, name="past-answer"),
    path("placement/", placement.placement, name="placement"),
    path("placement/result/", placement.placed, name="placed"),
    path("goals/", goals.index, name="goals"),
    path("goals/<slug:goal>/", goals.goal, name="goal"),
    path("goals/<slug:goal>/check/", goals.check, name="goal-check"),
    path("goals/<slug:goal>/certificate/", goals.certificate, name="certificate"),
]
