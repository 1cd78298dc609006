create type notification.chat_fields as (language platform.label, topics text []);
create domain notification.chat_fields_json as jsonb;

comment on type notification.chat_fields is 'The language is ru or en. "alert_topics" lists the topics.';
