from django.urls import path

from quizzes.practice import choosing, sharing, views

app_name = "practice"
_ROUND = "practice/round/<slug:token>/"
urlpatterns = [
    path(f"{_ROUND}<int:position>/", views.question, name="question"),
    path(f"{_ROUND}<int:position>/twin/", views.twin, name="twin"),
    path(f"{_ROUND}<int:position>/share/", sharing.share, name="share"),
    path(_ROUND, views.summary, name="summary"),
    path("practice/", choosing.index, name="index"),
    path("practice/<slug:kind>/", choosing.drill, name="drill"),
    path("preferences/", choosing.set_preferences, name="preferences"),
    path("q/<slug:token>/", sharing.shared, name="shared"),
]
