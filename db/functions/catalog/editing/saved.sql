create type catalog.saved as (id bigint, version integer);

comment on type catalog.saved is 'A row, and the version to send with its next change.';
