from django.apps import AppConfig


class CoursesConfig(AppConfig):
    name = "tutor.courses"

    def ready(self) -> None:
        from tutor.accounts.signals import listing_shared
        from tutor.courses import exporting, homework
        from tutor.teaching.taught import dealing_homework

        dealing_homework.connect(homework.lessons_so_far)
        listing_shared.connect(exporting.courses_of)
