"""The drawings, made with Pillow, that both the sprites and the pictures come from."""
