#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { cacheOf, compileChunk, runChunks } from "./chunks.js";

runChunks(__filename, (path) => compileChunk(path, readFileSync(cacheOf(path))));
