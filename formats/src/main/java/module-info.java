/**
 * Reads puzzle files and writes results. Start with {@link dev.ninefold.formats.read.PuzzleReader} or
 * {@link dev.ninefold.formats.write.Output}.
 */
@SuppressWarnings("requires-transitive-automatic") // PDFBox has a module name, but no descriptor.
module dev.ninefold.formats {
    requires transitive dev.ninefold.engine;
    requires transitive org.apache.pdfbox;
    requires blazingchain;
    requires com.fasterxml.aalto;
    requires com.fasterxml.jackson.core;
    requires com.ibm.icu;
    requires de.siegmar.fastcsv;
    requires java.xml;
    requires org.apache.commons.io;
    // PDFBox needs this, and as an automatic module cannot say so.
    requires org.apache.commons.logging;
    requires org.apache.fontbox;
    requires org.apache.pdfbox.io;
    requires org.dhatim.fastexcel.reader;

    exports dev.ninefold.formats.book;
    exports dev.ninefold.formats.draw;
    exports dev.ninefold.formats.read;
    exports dev.ninefold.formats.record;
    exports dev.ninefold.formats.write;
}
