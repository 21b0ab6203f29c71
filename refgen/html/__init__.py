"""What print and the site share: templates, their sandbox, the palette, web fonts and pictures."""
