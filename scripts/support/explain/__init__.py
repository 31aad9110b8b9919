"""Why an output is wrong. No verdict depends on this.

report, stress_report   what regress.py and stress.py print
results_file            the same for Gradescope
pattern                 the mistake that fits every output
pictures, trace/        one failure: where the output differs, and the line behind that
"""
