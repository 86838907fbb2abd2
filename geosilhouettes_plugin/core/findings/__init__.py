"""What a job found and what to do about it, in plain words. The log and the page both give these findings."""
