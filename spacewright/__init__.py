"""Turn papers and code into a design space, and measure how new a method is."""
