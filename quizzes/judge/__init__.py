"""The JSON interface to the rules, behind `riichi-tutor judge`. No Django."""
