// This file is apart from examples.ts because the figure that uses it also runs in the browser.
export const PATH = 'shapes.py';

export const SHAPES = `def area(width, height):
    return width * height

def perimeter(width, height):
    return 2 * (width + height)
`;
