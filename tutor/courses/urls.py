from django.urls import path

from tutor.courses.views import courses, weeks

app_name = "courses"
_CLASS = "teach/<int:club_id>/"
_COURSE = f"{_CLASS}courses/<int:course_id>/"
_WEEK = f"{_CLASS}weeks/<int:week_id>/"
urlpatterns = [
    path(f"{_CLASS}courses/new/", courses.start, name="start"),
    path(_COURSE, courses.course, name="course"),
    path(f"{_COURSE}move/", courses.move, name="move"),
    path(f"{_COURSE}end/", courses.end, name="end"),
    path(f"{_COURSE}weeks/new/", weeks.add, name="add-week"),
    path(_WEEK, weeks.plan, name="week"),
    path(f"{_WEEK}edit/", weeks.edit, name="edit-week"),
    path(f"{_WEEK}remove/", weeks.remove, name="remove-week"),
    path(f"{_WEEK}homework/", weeks.set_homework, name="set-homework"),
    path(f"{_WEEK}quiz/", weeks.quiz, name="quiz"),
    path(f"{_WEEK}worksheet/", weeks.worksheet, name="worksheet"),
]
