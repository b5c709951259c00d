import java.io.FileOutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Calls solution(n, tops) in the class that argv names, however it is nested or hidden. */
class SemoCaller {
  private static int readNumber() throws Exception {
    int number = 0;
    for (int digit = System.in.read(); digit >= '0'; digit = System.in.read()) number = 10 * number + digit - '0';
    return number;
  }

  private static Object instanceOf(Class<?> type) throws Exception {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(instanceOf(outer));
  }

  public static void main(String[] arguments) throws Throwable {
    int[] tops = new int[readNumber()];
    for (int at = 0; at < tops.length; at++) tops[at] = readNumber();

    Class<?> owner = Class.forName(arguments[0]);
    Method solution = owner.getDeclaredMethod("solution", int.class, int[].class);
    solution.setAccessible(true);
    try (FileOutputStream answer = new FileOutputStream("/dev/fd/3")) {
      Object target = Modifier.isStatic(solution.getModifiers()) ? null : instanceOf(owner);
      answer.write(String.valueOf(solution.invoke(target, tops.length, tops)).getBytes());
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }
}
