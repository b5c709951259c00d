package semo;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/**
 * Runs the class that argv names, for one case after another. Each has a class loader of its own, and so its own static
 * fields. See platform/residents.hpp.
 */
public class Resident extends Thread {
  private final String[] words;
  private boolean hasEndedWell;
  private long nanoseconds;

  private Resident(String[] words) {
    super("main");
    this.words = words;
  }

  // Of this thread. The JVM's own way to ask takes longer to load than a case takes to run.
  private static long cpuTimeOr(long elapsed) {
    try (FileInputStream figures = new FileInputStream("/proc/thread-self/schedstat")) {
      long time = 0;
      for (int digit = figures.read(); digit >= '0'; digit = figures.read()) time = 10 * time + digit - '0';
      return time;
    } catch (java.io.IOException missing) {
      return elapsed;
    }
  }

  // What the program leaves unflushed is lost, as it is when a JVM exits.
  @Override
  public void run() {
    long start = System.nanoTime();
    try (FileInputStream input = new FileInputStream("../input");
        FileOutputStream output = new FileOutputStream("../output");
        FileOutputStream errors = new FileOutputStream("../errors");
        URLClassLoader loader = new URLClassLoader(
            new URL[] {new File(System.getProperty("java.class.path")).toURI().toURL()},
            ClassLoader.getSystemClassLoader().getParent())) {
      System.setIn(new BufferedInputStream(input));
      System.setOut(new PrintStream(new BufferedOutputStream(output), false, "UTF-8") {
        @Override
        public void write(byte[] bytes, int start, int count) {
          super.write(bytes, start, count);
          flush();
        }
      });
      System.setErr(new PrintStream(errors, true, "UTF-8"));
      Method main = loader.loadClass(words[0]).getMethod("main", String[].class);
      if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) return;
      main.setAccessible(true);
      main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
      nanoseconds = cpuTimeOr(System.nanoTime() - start);
      hasEndedWell = true;
    } catch (Throwable failure) {
      hasEndedWell = false;
    }
  }

  public static void main(String[] words) throws Exception {
    FileInputStream requests = new FileInputStream(FileDescriptor.in);
    FileOutputStream replies = new FileOutputStream(FileDescriptor.in);
    System.setProperty("semo.result", "../result");
    replies.write('\n');
    while (requests.read() >= 0) {
      Resident run = new Resident(words);
      run.start();
      run.join();
      replies.write(((run.hasEndedWell ? "0 " : "1 ") + run.nanoseconds / 1e9 + " 0\n").getBytes());
    }
    Runtime.getRuntime().halt(0);
  }
}
