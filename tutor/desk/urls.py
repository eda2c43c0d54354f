from django.urls import path

from tutor.desk import views

app_name = "desk"
urlpatterns = [
    path("desk/", views.index, name="index"),
    path("rules/", views.rules, name="rules"),
]
