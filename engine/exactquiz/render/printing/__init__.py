"""Text, maths and questions as Typst, and Typst as PDF."""
