// Appended to the solution, from whose parameters the types are inferred. See values.hpp for the values.
mod semo {
    pub type Tokens<'a> = std::str::SplitWhitespace<'a>;

    pub trait Argument {
        fn read(tokens: &mut Tokens) -> Self;
    }
    pub trait Answer {
        fn written(&self) -> String;
    }

    macro_rules! plain {
        ($($name:ty: $wide:ty),*) => {$(
            impl Argument for $name {
                fn read(tokens: &mut Tokens) -> Self {
                    tokens.next().unwrap().parse::<$wide>().unwrap() as $name
                }
            }
            impl Answer for $name {
                fn written(&self) -> String {
                    format!("{} ", self)
                }
            }
        )*};
    }
    plain!(i8: i64, i16: i64, i32: i64, i64: i64, i128: i64, isize: i64, u8: i64, u16: i64, u32: i64, u64: i64,
           u128: i64, usize: i64, f32: f64, f64: f64, bool: bool);

    impl Argument for String {
        fn read(tokens: &mut Tokens) -> Self {
            let hex = &tokens.next().unwrap()[1..];
            let bytes = (0..hex.len() / 2).map(|at| u8::from_str_radix(&hex[2 * at..2 * at + 2], 16).unwrap());
            String::from_utf8(bytes.collect()).unwrap()
        }
    }
    impl Argument for char {
        fn read(tokens: &mut Tokens) -> Self {
            String::read(tokens).chars().next().unwrap()
        }
    }
    impl<T: Argument> Argument for Vec<T> {
        fn read(tokens: &mut Tokens) -> Self {
            let count: usize = tokens.next().unwrap()[1..].parse().unwrap();
            (0..count).map(|_| T::read(tokens)).collect()
        }
    }
    impl<A: Argument, B: Argument> Argument for (A, B) {
        fn read(tokens: &mut Tokens) -> Self {
            assert_eq!(tokens.next(), Some("[2"));
            (A::read(tokens), B::read(tokens))
        }
    }
    macro_rules! borrowed {
        ($([$($generic:tt)*] $name:ty: $owner:ty),*) => {$(
            impl<$($generic)*> Argument for $name {
                fn read(tokens: &mut Tokens) -> Self {
                    let owner: &mut $owner = Box::leak(Box::new(Argument::read(tokens)));
                    owner
                }
            }
        )*};
    }
    borrowed!([] &str: String, [] &String: String, [T: Argument] &[T]: Vec<T>, [T: Argument] &mut [T]: Vec<T>,
              [T: Argument] &Vec<T>: Vec<T>, [T: Argument] &mut Vec<T>: Vec<T>);

    impl Answer for &str {
        fn written(&self) -> String {
            format!("x{} ", self.bytes().map(|code| format!("{:02x}", code)).collect::<String>())
        }
    }
    impl Answer for String {
        fn written(&self) -> String {
            self.as_str().written()
        }
    }
    impl Answer for char {
        fn written(&self) -> String {
            self.to_string().written()
        }
    }
    impl<T: Answer> Answer for Vec<T> {
        fn written(&self) -> String {
            format!("[{} {}", self.len(), self.iter().map(T::written).collect::<String>())
        }
    }
    impl<A: Answer, B: Answer> Answer for (A, B) {
        fn written(&self) -> String {
            format!("[2 {}{}", self.0.written(), self.1.written())
        }
    }
}

fn main() {
    let semo_text = std::fs::read_to_string("semo_arguments").unwrap();
    let mut semo_tokens = semo_text.split_whitespace();
    semo_tokens.next();
    let semo_result = SEMO_FUNCTION(SEMO_CALLS);
    std::fs::write("/dev/fd/3", semo::Answer::written(&semo_result)).unwrap();
}
