"""The figures, animals, plants and buildings that the chapters share, as SVG."""
