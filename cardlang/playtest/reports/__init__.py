"""What came of many games, for people and for spreadsheets."""

from cardlang.playtest.reports.page import html_page
from cardlang.playtest.reports.spreadsheet import csv_table

__all__ = ["csv_table", "html_page"]
