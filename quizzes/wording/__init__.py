"""A translated sentence for each fact."""
