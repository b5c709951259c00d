// Calls solution(n, tops) in the class that argv names, however it is nested or hidden.
package semo

import java.io.FileOutputStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier

private fun readNumber(): Int {
    var number = 0
    while (true) {
        val digit = System.`in`.read() - 48
        if (digit < 0) return number
        number = 10 * number + digit
    }
}

private fun instanceOf(type: Class<*>): Any {
    val outer: Class<*>? = if (Modifier.isStatic(type.modifiers)) null else type.enclosingClass
    val maker = if (outer == null) type.getDeclaredConstructor() else type.getDeclaredConstructor(outer)
    maker.isAccessible = true
    return if (outer == null) maker.newInstance() else maker.newInstance(instanceOf(outer))
}

fun main(arguments: Array<String>) {
    val tops = IntArray(readNumber()) { readNumber() }
    val owner = Class.forName(arguments[0])
    val solution = owner.getDeclaredMethod("solution", Integer.TYPE, IntArray::class.java)
    solution.isAccessible = true
    try {
        val target = if (Modifier.isStatic(solution.modifiers)) null else instanceOf(owner)
        val result: Any? = solution.invoke(target, tops.size, tops)
        FileOutputStream("/dev/fd/3").write(result.toString().toByteArray())
    } catch (wrapper: InvocationTargetException) {
        throw wrapper.targetException
    }
}
