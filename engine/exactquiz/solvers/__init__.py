"""Pure functions on exact values, one module a subject.

Every public function of every public module here can be called from an item. Its docstring's first paragraph
is its entry in the reference. It returns None for undefined, and raises ValueError on arguments that make no
sense. It divides with `exact.arithmetic.divide`, since `/` on two ints gives a float.
"""
