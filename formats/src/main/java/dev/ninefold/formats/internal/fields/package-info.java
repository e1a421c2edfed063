/**
 * What readers and writers both know about a record's fields: which of them an earlier run wrote, and which hold a
 * grid. Start at {@link EarlierRunFields} and {@link CarriedSolution}.
 */
@NullMarked
package dev.ninefold.formats.internal.fields;

import org.jspecify.annotations.NullMarked;
