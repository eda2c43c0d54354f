from django.urls import path

from lessons import glossary, reference, views, yaku_sheet

app_name = "lessons"
urlpatterns = [
    path("lessons/", views.index, name="index"),
    path("lessons/start/", views.start, name="start"),
    path("lessons/for/<str:skill>/", views.for_skill, name="for-skill"),
    path("lessons/<slug:slug>/", views.lesson, name="lesson"),
    path("lessons/<slug:slug>/check/", views.check, name="check"),
    path("lessons/<slug:slug>/<slug:step_id>/", views.step, name="step"),
    path("glossary/", glossary.page, name="glossary"),
    path("yaku/", reference.yaku, name="yaku"),
    path("yaku/sheet/", yaku_sheet.page, name="yaku-sheet"),
]
