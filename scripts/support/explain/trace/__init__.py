"""From a failure of a recursive Java findPath to the line behind it. No verdict depends on this.

Calls.java   watches the class through the JDK's debugger interface
recording    runs that, and makes a tree of the student's calls
difference   walks the tree beside the statement's, to the first call or return that differs
wording      says what differs, with the lines that decided it
"""
