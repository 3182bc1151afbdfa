-- The image's own role is a superuser, whom row security does not bind, so the service gets another.
\getenv password AGENTBUS_DATABASE_PASSWORD
CREATE ROLE agentbus LOGIN PASSWORD :'password';
CREATE DATABASE agentbus OWNER agentbus;
