from django.urls import path

from tutor.operations import views

app_name = "operations"
urlpatterns = [path("healthz", views.health, name="health")]
