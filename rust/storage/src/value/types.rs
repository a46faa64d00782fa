//! The Godot types that can be saved.

pub(super) const ANY: &str = "Variant";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Type {
    pub name: &'static str,
    /// Godot's `Variant.Type`.
    pub id: i32,
    pub form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// JSON has a form of its own for it.
    Plain,
    Name,
    /// So many parts of the named type.
    Fixed(usize, &'static str),
    /// Any number of parts of the named type.
    Packed(&'static str),
}

const TYPES: &[(&str, i32, Form)] = &[
    ("bool", 1, Form::Plain),
    ("int", 2, Form::Plain),
    ("float", 3, Form::Plain),
    ("String", 4, Form::Plain),
    ("Vector2", 5, Form::Fixed(2, "float")),
    ("Vector2i", 6, Form::Fixed(2, "int32")),
    ("Rect2", 7, Form::Fixed(4, "float")),
    ("Rect2i", 8, Form::Fixed(4, "int32")),
    ("Vector3", 9, Form::Fixed(3, "float")),
    ("Vector3i", 10, Form::Fixed(3, "int32")),
    ("Transform2D", 11, Form::Fixed(6, "float")),
    ("Vector4", 12, Form::Fixed(4, "float")),
    ("Vector4i", 13, Form::Fixed(4, "int32")),
    ("Plane", 14, Form::Fixed(4, "float")),
    ("Quaternion", 15, Form::Fixed(4, "float")),
    ("AABB", 16, Form::Fixed(6, "float")),
    ("Basis", 17, Form::Fixed(9, "float")),
    ("Transform3D", 18, Form::Fixed(12, "float")),
    ("Projection", 19, Form::Fixed(16, "float")),
    ("Color", 20, Form::Fixed(4, "float")),
    ("StringName", 21, Form::Name),
    ("NodePath", 22, Form::Name),
    ("Dictionary", 27, Form::Plain),
    ("Array", 28, Form::Plain),
    ("PackedByteArray", 29, Form::Packed("byte")),
    ("PackedInt32Array", 30, Form::Packed("int32")),
    ("PackedInt64Array", 31, Form::Packed("int")),
    ("PackedFloat32Array", 32, Form::Packed("float")),
    ("PackedFloat64Array", 33, Form::Packed("float")),
    ("PackedStringArray", 34, Form::Packed("String")),
    ("PackedVector2Array", 35, Form::Packed("Vector2")),
    ("PackedVector3Array", 36, Form::Packed("Vector3")),
    ("PackedColorArray", 37, Form::Packed("Color")),
    ("PackedVector4Array", 38, Form::Packed("Vector4")),
];

impl Type {
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|known| known.name == name)
    }

    pub fn with_id(id: i32) -> Option<Self> {
        Self::all().find(|known| known.id == id)
    }

    fn all() -> impl Iterator<Item = Self> {
        TYPES.iter().map(|&(name, id, form)| Self { name, id, form })
    }
}
