"""What a parsed program is made of: types, symbols and the typed tree."""
