"""The rules of riichi mahjong. Standard library only."""
