// Appended to the solution. The judge offers no Rust, so n may be any integer, and tops a vector or a slice of any.
mod semo {
    use std::convert::TryFrom;

    pub fn number<T: TryFrom<u32>>(value: u32) -> T {
        T::try_from(value).ok().unwrap()
    }

    pub trait Tops {
        fn of(values: &[u32]) -> Self;
    }
    impl<T: TryFrom<u32>> Tops for Vec<T> {
        fn of(values: &[u32]) -> Self {
            values.iter().map(|&value| number(value)).collect()
        }
    }
    impl<T: TryFrom<u32>> Tops for &Vec<T> {
        fn of(values: &[u32]) -> Self {
            Box::leak(Box::new(<Vec<T> as Tops>::of(values)))
        }
    }
    impl<T: TryFrom<u32>> Tops for &[T] {
        fn of(values: &[u32]) -> Self {
            <Vec<T> as Tops>::of(values).leak()
        }
    }
}

fn main() {
    let text = std::fs::read_to_string("/dev/stdin").unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let result = solution(semo::number(numbers[0]), semo::Tops::of(&numbers[1..]));
    std::fs::write("/dev/fd/3", result.to_string()).unwrap();
}
