from django.urls import path

from quizzes.sheets import views

app_name = "sheets"
urlpatterns = [
    path("sheets/", views.index, name="index"),
    path("sheets/worksheet/", views.worksheet, name="worksheet"),
    path("sheets/card/", views.table_card, name="card"),
]
