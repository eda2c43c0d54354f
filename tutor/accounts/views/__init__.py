"""Getting in (`entry`), and looking after an account once in (`profile`)."""
