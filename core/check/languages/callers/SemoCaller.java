import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;

/** Calls the function in the class that argv names, however it is nested or hidden. See values.hpp for the values. */
class SemoCaller {
  private static byte[] text;
  private static int at;

  private static String token() {
    int start = at;
    while (text[at++] != ' ') continue;
    return new String(text, 0, start, at - 1 - start);
  }

  private static long integer() {
    boolean negative = text[at] == '-';
    long number = 0;
    for (at += negative ? 1 : 0; text[at] != ' '; at++) {
      if (text[at] < '0' || text[at] > '9') throw new IllegalArgumentException();
      number = 10 * number + text[at] - '0';
    }
    at++;
    return negative ? -number : number;
  }

  private static int count() {
    if (text[at++] != '[') throw new IllegalArgumentException();
    return (int) integer();
  }

  private static String word() throws Exception {
    if (text[at] != 'x') throw new IllegalArgumentException();
    String hex = token();
    byte[] bytes = new byte[hex.length() / 2];
    for (int index = 0; index < bytes.length; index++) {
      bytes[index] = (byte) (16 * Character.digit(hex.charAt(2 * index + 1), 16)
          + Character.digit(hex.charAt(2 * index + 2), 16));
    }
    return new String(bytes, "UTF-8");
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
    if (type instanceof Class) return (Class<?>) type;
    if (!(type instanceof GenericArrayType)) throw new IllegalArgumentException();
    return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
  }

  /** An IllegalArgumentException means that the next value is not of this type. */
  private static Object read(Type generic) throws Exception {
    Class<?> type = classOf(generic);
    if (type == int.class || type == Integer.class) return (int) integer();
    if (type == long.class || type == Long.class) return integer();
    if (type == double.class || type == Double.class) return Double.parseDouble(token());
    if (type == float.class || type == Float.class) return Float.parseFloat(token());
    if (type == boolean.class || type == Boolean.class) return token().equals("true");
    if (type == char.class || type == Character.class) return word().charAt(0);
    if (type == String.class) return word();
    if (type == char[].class && text[at] == 'x') return word().toCharArray();
    if (type == int[].class) {
      int[] numbers = new int[count()];
      for (int index = 0; index < numbers.length; index++) numbers[index] = (int) integer();
      return numbers;
    }
    int count = count();
    if (type.isArray()) {
      Type item = generic == type ? type.getComponentType() : ((GenericArrayType) generic).getGenericComponentType();
      Object array = Array.newInstance(type.getComponentType(), count);
      for (int index = 0; index < count; index++) Array.set(array, index, read(item));
      return array;
    }
    Collection<Object> list = type.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
    if (generic == type || !type.isInstance(list)) throw new IllegalArgumentException();
    while (list.size() < count) list.add(read(((ParameterizedType) generic).getActualTypeArguments()[0]));
    return list;
  }

  private static Object[] argumentsFor(Method method) throws Exception {
    at = 0;
    Type[] types = method.getGenericParameterTypes();
    if (!method.getName().equals("SEMO_FUNCTION") || count() != types.length) return null;
    Object[] values = new Object[types.length];
    try {
      for (int index = 0; index < types.length; index++) values[index] = read(types[index]);
    } catch (IllegalArgumentException misfit) {
      return null;
    }
    return values;
  }

  private static void write(Object value, StringBuilder out) throws Exception {
    if (value instanceof Collection) value = ((Collection<?>) value).toArray();
    if (value instanceof Number || value instanceof Boolean) {
      out.append(value).append(' ');
    } else if (value != null && value.getClass().isArray()) {
      out.append('[').append(Array.getLength(value)).append(' ');
      for (int index = 0; index < Array.getLength(value); index++) write(Array.get(value, index), out);
    } else {
      out.append(value instanceof CharSequence || value instanceof Character ? 'x' : '?');
      for (byte code : String.valueOf(value).getBytes("UTF-8")) {
        out.append(Character.forDigit(code >> 4 & 15, 16)).append(Character.forDigit(code & 15, 16));
      }
      out.append(' ');
    }
  }

  private static Object instanceOf(Class<?> type) throws Exception {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(instanceOf(outer));
  }

  public static void main(String[] words) throws Throwable {
    try (FileInputStream file = new FileInputStream("semo_arguments")) {
      text = new byte[file.available()];
      for (int done = 0; done < text.length; ) done += file.read(text, done, text.length - done);
    }
    Class<?> owner = Class.forName(words[0]);
    Method solution = null;
    Object[] values = null;
    for (Method method : owner.getDeclaredMethods()) {
      Object[] fitting = solution == null || Modifier.isPublic(method.getModifiers()) ? argumentsFor(method) : null;
      if (fitting == null) continue;
      solution = method;
      values = fitting;
    }
    if (solution == null) throw new NoSuchMethodException("SEMO_FUNCTION: its parameters are not those of the problem");
    solution.setAccessible(true);
    text = null;
    try (FileOutputStream answer = new FileOutputStream(System.getProperty("semo.result", "/dev/fd/3"))) {
      Object target = Modifier.isStatic(solution.getModifiers()) ? null : instanceOf(owner);
      StringBuilder out = new StringBuilder();
      write(solution.invoke(target, values), out);
      answer.write(out.toString().getBytes());
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }
}
