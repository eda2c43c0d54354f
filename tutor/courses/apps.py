from django.apps import AppConfig


class CoursesConfig(AppConfig):
    name = "tutor.courses"

    def ready(self) -> None:
        from tutor.courses import homework
        from tutor.teaching.taught import dealing_homework

        dealing_homework.connect(homework.lessons_so_far)
