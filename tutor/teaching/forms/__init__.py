"""The forms that set work (`terms`), and those that hold someone's own words (`words`)."""
