"""Stands in for WeasyPrint in the processes that a quick test starts, so that none of them can lay out a page."""

raise AssertionError("this test lays out pages: mark it with @pytest.mark.pdf, or build with --to html")
