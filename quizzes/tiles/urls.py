from django.urls import path

from quizzes.tiles import views

app_name = "tiles"
urlpatterns = [path("pictures/hand.png", views.hand_picture, name="hand-picture")]
