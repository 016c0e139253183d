"""What screens are made of: colours, text, pictures, menus and dialogs."""
