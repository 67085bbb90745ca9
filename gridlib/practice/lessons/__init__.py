"""One file of exercises for each lesson and each assignment. docs/changing-the-course.md says how to add one."""
