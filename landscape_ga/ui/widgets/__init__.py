"""Small parts that all of the window uses: colours, marks, labels, inputs and layouts."""
