from django.urls import path

from tutor.home import views

app_name = "home"
urlpatterns = [
    path("", views.index, name="index"),
    path("tiles/", views.tile_guide, name="tiles"),
]
