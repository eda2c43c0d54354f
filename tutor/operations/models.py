from django.db import models


class Installation(models.Model):
    """The one row that makes several servers, or a restored one, the same site.

    Sessions are signed with the secret key, and a guest has nothing but a session.
    """

    secret_key = models.TextField()
