/**
 * The techniques. {@code TechniqueRegistry} names the class of each, and {@code wing.WWing} is a short one to read
 * first. Finders count digits from 0, as the bits of a mask are counted; steps and sentences count them from 1.
 */
@NullMarked
package dev.ninefold.logic.internal;

import org.jspecify.annotations.NullMarked;
