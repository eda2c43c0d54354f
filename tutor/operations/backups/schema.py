"""The tables as some set of migrations left them, which need not be this release's."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

from tutor.operations.backups.archive import BackupError

Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def require_known(migrations: Iterable[Migration], loader: MigrationLoader) -> None:
    if unknown := sorted(set(migrations) - set(loader.graph.nodes)):
        app, name = unknown[0]
        raise BackupError(f"This data is from a newer release ({app}.{name}). Upgrade first.")


def models_after(migrations: list[Migration]) -> dict[str, type[Model]]:
    loader = MigrationLoader(None)
    require_known(migrations, loader)
    models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model
        for model in models
        if model._meta.managed and not model._meta.proxy
    }


def stored_fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = model._meta.local_fields
    return {field.attname: field for field in fields if field.concrete and not field.generated}
