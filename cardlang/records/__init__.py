"""Games told in words and saved as logs. Opening and telling a log needs no engine."""
