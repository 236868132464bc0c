/** The language of databases. Model-written. */
export const DATA = `
database, db, data source, datastore
table, collection
row, record, entry, item, document
column, field, property, attribute
schema, structure, columns, ddl
sql, query, select, statement
postgres, postgresql, mysql, sqlite > sql, database
migration, schema change, alter table
backup, snapshot, dump
cache, redis
embedding, vector, semantic, similar
llm, model, ai, completion
insert, rows, entries > record, row
join, where clause, aggregate, group by > sql, query
index, indexes, indices
slow query, query plan, execution plan > explain
embedding, vector, chunk, passage > record, index, vector
edge, relation, relationship
vertex, node, entity
kg > knowledge graph
table, db, database > data source
rows, entries, records, where > query
row, entry > page
status, priority, due date, owner, title, checkbox > property, field
column, field > schema, alter
primary key, pk, unique, not null > constraint
view, stored procedure, trigger, materialized > sql
mongo, mongodb, dynamodb, firestore > document, collection, database
elasticsearch, opensearch, algolia, solr > index, search
warehouse, bigquery, snowflake, redshift, clickhouse, duckdb > sql, dataset, query
key value, kv, cache
`;
