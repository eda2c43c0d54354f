"""Who is learning: guests, accounts and the codes that open them."""
