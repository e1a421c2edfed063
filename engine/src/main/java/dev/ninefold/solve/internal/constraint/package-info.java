/** The constraints that a puzzle's rules compile to, as propagators that narrow candidates and can say why. */
@NullMarked
package dev.ninefold.solve.internal.constraint;

import org.jspecify.annotations.NullMarked;
