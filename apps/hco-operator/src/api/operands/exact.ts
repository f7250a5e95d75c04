/**
 * TypeScript refuses an unknown field only where an object literal meets its type directly. One that comes through a
 * spread, a callback or a helper passes, and the API server then drops it in silence. These types close that gap.
 *
 * They see what the compiler infers, and a declared return type hides that. So a helper that builds part of an operand
 * either declares none, or returns through `exactly`.
 */

type Item<Shape> = Shape extends readonly (infer One)[] ? One : never;

/** A map takes any key. */
type Field<Shape, Key> = Shape extends object ? (Key extends keyof Shape ? Shape[Key] : never) : never;

/** The path of each field of `Value`, at any depth, that `Shape` does not have. */
type UnknownFields<Value, Shape, Path extends string = ''> = Value extends readonly (infer One)[]
  ? UnknownFields<One, Item<Shape>, `${Path}[]`>
  : Value extends object
    ? {
        [Key in keyof Value & string]: [Value[Key]] extends [undefined]
          ? never
          : [Field<Shape, Key>] extends [never]
            ? `${Path}.${Key}`
            : UnknownFields<Value[Key], Field<Shape, Key>, `${Path}.${Key}`>;
      }[keyof Value & string]
    : never;

/** As a parameter's type, it makes the compiler name each field of `Value` that `Shape` does not have. */
export type NoUnknownFields<Value, Shape> = [UnknownFields<Value, Shape>] extends [never]
  ? unknown
  : { unknownField: UnknownFields<Value, Shape> };

/** `exactly<Shape>()(value)` is the value, and compiles only if it has the shape and nothing more. */
export function exactly<Shape>(): <Value extends Shape>(value: Value & NoUnknownFields<Value, Shape>) => Shape {
  return (value) => value;
}
